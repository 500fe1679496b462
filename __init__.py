"""distruct: English to logic and logic to English, with one annotated tree-adjoining grammar."""
