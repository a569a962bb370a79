namespace pips {}
