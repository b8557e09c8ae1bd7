"""How large a book may be. Each limit is far above real books; docs/pages/safety.md lists them."""

FILE_BYTES = 8_000_000  # a page, spreadsheet or YAML file
ASSET_BYTES = 200_000_000  # a picture or download
UNPACKED_XLSX_BYTES = 50_000_000
IMAGE_PIXELS = 100_000_000
PAGES = 20_000
FILES = 100_000
ROWS = 20_000
COLUMNS = 200
CELLS = 500_000  # in one table
YAML_DEPTH = 30
YAML_VALUES = 300_000  # counting each use of an alias in full
MARKDOWN_DEPTH = 100  # a quote or box is one level, and a list two
EMBED_DEPTH = 6
INCLUDE_DEPTH = 10  # of Liquid
LABEL_LENGTH = 1_000
EXTENDS_DEPTH = 10
TABLE_CHAIN = 40  # tables that wait on each other
DICE = 100
DIE_SIDES = 1_000
DICE_WORK = 5_000_000
FORMULA_LENGTH = 2_000
NUMBER_DIGITS = 300
TEMPLATE_STEPS = 1_000_000  # loop turns and calls, for one page, panel or formula column
TEMPLATE_OUTPUT = 10_000_000  # characters
PAGE_SECONDS = 8  # CPU time to turn one page into HTML
OFFLINE_BYTES = 25_000_000  # stored on a reader's device without asking
