from random import choices, randrange

print("".join(choices("abc", k=randrange(1, 201))))
print("".join(choices("abc", k=randrange(1, 5))))
