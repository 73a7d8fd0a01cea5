from clusterlab.hosting.command import main

main()
