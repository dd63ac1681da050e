"""From a class as it was downloaded to its students, and from their programs to their standings."""
