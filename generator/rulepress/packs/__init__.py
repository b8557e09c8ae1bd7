"""The games of the bundled book. They use the same plugin API as any other pack."""
