app-not-invited = här krävs en inbjudan för att öppna ett bord: be värden om inbjudningslänken
app-wrong-invitation = den inbjudan gäller inte längre: be värden om den nya länken
app-no-room-for-guests = servern har inte plats för fler gästpartier: be värden att göra plats
app-too-many-questions = coachen räknar fortfarande på dina andra frågor: försök igen om en stund
app-too-many-new-tables = för många nya bord: den här adressen får öppna { $most } i timmen, så välj färre eller försök igen senare
server-too-many-screens-here =
    den här adressen har nått sin gräns på { $most ->
        [one] { $most } skärm
       *[other] { $most } skärmar
    }
