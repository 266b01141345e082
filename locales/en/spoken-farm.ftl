### The farm on the first page.

farm-news = Look! Something new on the farm!
carry-on-or-new = Your game is waiting! Touch the green arrow.
finish-game = Let's finish your game!
farm-asleep = The farm is asleep. Good night!
