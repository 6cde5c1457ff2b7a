reason-plain = Det här är det enkla och sunda draget.
