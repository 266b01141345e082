### Together's basket. See spoken.ftl.

fill-basket = Let's fill the basket!
fill-basket-by-sunset = Let's fill the basket before sunset!
basket-full = The basket is full!
basket-enough = There's enough for everyone!
count-basket = Let's count what's in our basket!
