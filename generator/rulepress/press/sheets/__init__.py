"""Character sheets and play aids: panels, laid out on the pages of a fold."""
