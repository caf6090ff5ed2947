"""Characters whose files give names in place of items: Pathbuilder's exports, and our own short form."""
