"""The moments in bot games at which each rule can be seen at work: the rulebook's "Show me"."""
