"""Links to data that is too little, too much, or odd in some other way."""

AWKWARD_DATA = [
    *("data=empty", "points=1,1", "points=2,2_2,2", "points=0,0_0,5", "points=1_4_9"),
    *("points=1,1_1,1_1,1_1,1_5,5", "points=1,nan_2,2_3,5", "data=own&stored=abc"),
    *("data=us-cities", "data=penguins&axes=pca", "data=landsat", "data=landsat&sample=700"),
]
