"""The whole book as a PDF, to read or to fold."""
