from kidsgames.cli import main

main()
