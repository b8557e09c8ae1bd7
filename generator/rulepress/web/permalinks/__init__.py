"""Published links that keep working: `links.lock`, and the redirects made from it."""
