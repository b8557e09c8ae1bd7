# yaml-language-server: $schema=.schemas/book.json
format: 1
title: @@title@@
description: A small game of lanterns and locked doors.
version: "0.1"
# url: https://example.org/my-game/    # where you publish it; sheets get a QR code
# author: Your name
# logo: art/logo.png
# cover: art/cover.jpg
# look:
#   style: fantasy    # or classic, or sci-fi
#   accent: teal

# What a character's sheet works out from the character's file.
character:
  hit_points: 6 + 2 * level
  damage: cell("weapons", weapon, "damage")
