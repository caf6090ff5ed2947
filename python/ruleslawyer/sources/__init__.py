"""From bytes on disk to documents, and the index that finds them. Users' files are only ever read."""
