reason-plain = This is the plain, sound move.
