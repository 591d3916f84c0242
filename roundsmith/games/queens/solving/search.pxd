
@cython.final
cdef class Search:
    cdef Position position
    cdef Grader grader
    cdef long long budget, limit
    cdef long long nodes
    cdef bint complete
    cdef list solutions

    cdef explore(self)
