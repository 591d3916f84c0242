@cython.final
cdef class BoardSearch:
    cdef readonly Layout layout
    cdef readonly Grower grower
    cdef readonly Steerer steerer
