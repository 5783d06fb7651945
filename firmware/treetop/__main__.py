import sys

from treetop.cli import main

sys.exit(main())
