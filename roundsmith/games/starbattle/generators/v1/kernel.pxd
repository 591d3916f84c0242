@cython.final
cdef class BoardSearch:
    cdef Layout layout
    cdef readonly Walls walls
    cdef readonly Grower grower
    cdef readonly Steerer steerer
