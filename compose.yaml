services:
  canasta:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Copy .env.example to .env and put the bot's token in it}
      CANASTA_CONTACT: ${CANASTA_CONTACT:-}
      CANASTA_DAILY_BACKUPS: ${CANASTA_DAILY_BACKUPS:-}
      CANASTA_BACKUP_FOLDER: ${CANASTA_BACKUP_FOLDER:+/backups}
    volumes:
      - games:/data
      # The second backup folder is one of this computer's. With none set, an empty volume stands in.
      - ${CANASTA_BACKUP_FOLDER:-no-backups}:/backups
    init: true
    restart: unless-stopped
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

volumes:
  games:
  no-backups:
