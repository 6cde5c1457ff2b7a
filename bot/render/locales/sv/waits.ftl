## A wait that ran out

refused-busy = Jag hade för mycket att göra och hann inte, så inget har ändrats. Försök igen om en stund, och säg till den som driver boten om det fortsätter.
