"""Why the answer is right: the story of a board, as text, pictures and a page."""
