cimport cython
from libcpp.vector cimport vector

cdef extern from "cells.hpp":
    # Declared as integers so that Cython emits & | ^ ~ as they are; C++ supplies their meaning.
    ctypedef unsigned long long Cells
    ctypedef unsigned long long Units

    object to_int(Cells cells)
    Cells from_int(object cells)
    Cells only(int cell)
    int lowest(Cells cells)
    int highest(Cells cells)
    int count(Cells cells)
    Units stretch(Cells cells, int start)
    Units only_unit(int unit)
    int lowest_unit(Units units)
    int count_units(Units units)
    vector[Cells] cell_sets(int length)
    vector[Units] unit_sets(int length)
    vector[int] numbers(int length)
