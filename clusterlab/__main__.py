from clusterlab.command import main

main()
