"""`python -m unscramble` is the `unscramble` command."""

import sys

from unscramble_command import main

if __name__ == "__main__":
    sys.exit(main())
