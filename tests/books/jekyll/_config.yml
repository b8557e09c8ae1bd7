title: Barrow Rules
baseurl: /barrow
edition: Second
collections:
  magic: {output: true}
