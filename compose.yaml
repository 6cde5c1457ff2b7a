services:
  canasta:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Copy .env.example to .env and put the bot's token in it}
      CANASTA_CONTACT: ${CANASTA_CONTACT:-}
    volumes:
      - games:/data
    init: true
    restart: unless-stopped

volumes:
  games:
