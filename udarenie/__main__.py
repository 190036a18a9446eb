from udarenie.cli.main import main

main()
