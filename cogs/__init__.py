"""The Discord side: the client, slash commands, buttons and delivery."""
