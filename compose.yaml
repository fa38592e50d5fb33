# Put DISCORD_TOKEN in .env, then: docker compose up -d --build
services:
  bogglebot:
    build: .
    env_file: .env
    environment:
      # These win over .env, which may have been written for a run outside a container.
      BOGGLE_DATA_DIR: /data
      BOGGLE_HTTP: ":8080"
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # rotates by itself

volumes:
  data:
