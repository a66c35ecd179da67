### What things are called.

game-title-duel = Duell
game-title-yahtzee = Yahtzee
game-title-yatzy = Yatzy
game-title-bobing = Bo Bing
game-title-mooncake = Månkaka
game-label-bobing = Bo Bing för två
game-label-mooncake = Bo Bing om månkakor
game-summary-duel = tre snabba spel för två, först till fem
game-summary-yahtzee = fem tärningar, 13 rutor, 1–8 spelare
game-summary-yatzy = det nordiska protokollet: 15 rutor, med par
game-summary-bobing = två spelare, två tärningar, tre rundor
game-summary-mooncake = klassisk Bo Bing: sex tärningar, 63 priser
variant-free-joker = { $game } (fri joker)
variant-no-joker = { $game } (utan joker)
variant-filipino = { $game } (filippinsk)

dice-mode-title-rolled = På skärmen
dice-mode-title-final = Riktiga: sista slaget
dice-mode-title-real =
    { $has_card ->
        [true] Riktiga: varje slag
       *[false] Riktiga tärningar
    }
dice-mode-note-rolled = dicecup slår, med en nyckel som alla enheter bidrar till. Du kan kontrollera det efteråt.
dice-mode-note-final = Slå själv. Knappa in tärningarna som omgången slutar med, eller skriv bara poängen. Då går tur och missar inte att skilja åt.
dice-mode-note-real =
    { $has_card ->
        [true] Slå själv och knappa in varje slag, så kan analysen skilja tur från missar.
       *[false] Slå själv och knappa in vad det blev.
    }

bot-title-beginner = Nybörjare
bot-title-casual = Amatör
bot-title-expert = Expert
bot-title-champion = Mästare
bot-summary-beginner = tar de poäng som bjuds och förbiser saker
bot-summary-casual = spelar efter tumregler, som de flesta
bot-summary-expert = gör alltid draget som är värt flest poäng
bot-summary-champion = spelar för att vinna: chansar i underläge, inte i ledning
player-unnamed = Spelare { $number }

## The boxes of a card. A player may type a title, or any name that .also lists.

box-title-ones = Ettor
box-title-twos = Tvåor
box-title-threes = Treor
box-title-fours = Fyror
box-title-fives = Femmor
box-title-sixes = Sexor
box-title-one-pair = Ett par
    .also = Par, 1 par
box-title-two-pairs = Två par
    .also = 2 par
box-title-three-of-a-kind = Tretal
    .also = Triss, Tre lika
box-title-four-of-a-kind = Fyrtal
    .also = Fyra lika
box-title-full-house = Kåk
    .also = Fullt hus
box-title-small-straight = Liten stege
    .also = Liten straight
box-title-large-straight = Stor stege
    .also = Stor straight
box-title-yahtzee = Yahtzee
box-title-yatzy = Yatzy
box-title-chance = Chans

duel-title-one-die = En tärning
duel-title-four-dice = Fyra tärningar
duel-title-four-dice-with-reroll = Fyra med omslag

rank-title-zhuangyuan = Zhuangyuan
rank-title-duitang = Duitang
rank-title-sanhong = Sanhong
rank-title-sijin = Sijin
rank-title-erju = Erju
rank-title-yixiu = Yixiu
rank-title-nothing = Inget
rank-throw-zhuangyuan = fyra 4:or eller fem lika
rank-throw-duitang =
    { $filipino ->
        [true] 1-2-3-4-5-6, två tretal
       *[false] 1-2-3-4-5-6
    }
rank-throw-sanhong = tre 4:or
rank-throw-sijin = fyra lika, inte 4:or
rank-throw-erju = två 4:or
rank-throw-yixiu = en 4:a
rank-throw-nothing = allt annat
top-hand-four-fours = fyra 4:or och { $rest } i rest
top-hand-five-alike = fem lika och { $rest } i rest
top-hand-five-fours = fem 4:or och { $rest } i rest
top-hand-six-alike = sex { $face }:or
top-hand-golden-flower = fyra 4:or och två 1:or
