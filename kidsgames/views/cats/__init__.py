"""The Cat's Meow on the page. The scripts in static/cats/ move the titbits."""
