"""`python -m voicehost`."""

import sys

from voicehost.cli.main import main

sys.exit(main())
