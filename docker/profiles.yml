# docker-compose.yml extends the service that PAYLOAD_PROFILE names. Compose cannot check a value,
# so this is how a misspelt profile stops it, with these names as the message, before it touches a
# container.
services:
  PAYLOAD_PROFILE_takes_fat_or_lean_and_is_fat:
    environment: { PAYLOAD_PROFILE: fat }
  PAYLOAD_PROFILE_takes_fat_or_lean_and_is_lean:
    environment: { PAYLOAD_PROFILE: lean }
