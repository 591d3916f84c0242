cimport cython
from .cells cimport *
from .chain cimport scarcest_unit
from .grader cimport Grader
from .position cimport Position

@cython.final
cdef class Search:
    cdef Position position
    cdef Grader grader
    cdef long long budget, limit
    cdef readonly long long nodes
    cdef readonly bint complete
    cdef readonly list solutions

    cpdef explore(self)
