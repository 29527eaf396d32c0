import sys

from diagnose.commands import start

if __name__ == "__main__":
    sys.exit(start())
