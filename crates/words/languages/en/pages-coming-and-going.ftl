### People who come and go at a table, and stepping through a review.

## The creator is away.

creator-away = The table's creator is away.
creator-take-over = Take over

## A link that moves a player's seats.

link-title = Move to another browser
link-note = Scan this code, or open the link, in the browser where you want to go on. Your seats go to whoever opens it first, so keep it to yourself.
link-qr = QR code of your link
link-field = Your link
link-copied = The link is copied.
link-followed = Your seats are in this browser now.
seat-moved = Your seat has moved to another browser.

## Asking the creator for a seat back.

claim-offer = I already have a seat
claim-question = Who are you?
claim-note = If the table's creator agrees, your seat moves to this browser.
claim-waiting = Waiting for the table's creator to let you in…
claim-seat = { $name } asks to go on from another browser.
claim-seat-in-use = Somebody asks for the seat of { $name }, who is still connected.
claim-removed = { $name } asks to come back.
claim-agree = Let { $name } in
claim-refuse = No
claim-refused = The table's creator did not let you in.
removed = { $name } was removed from this table.
removed-ask = Ask to come back

## Stepping through a review.

stepper-title = Step through the game
stepper-previous = Previous
stepper-next = Next
stepper-place = Step { $number } of { $count }
stepper-show = Go to this moment
