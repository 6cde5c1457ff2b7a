"""The club's actions: the same whether by command or by button."""
