// Calls a learner's solution() with the JSON arguments on standard input.
#include <vector>

#include "banrye_driver.h"

template <class Number> void banrye_read(Number &number) {
    number = static_cast<Number>(banrye_number());
}

template <class Element> void banrye_read(std::vector<Element> &elements) {
    while (banrye_more()) {
        elements.emplace_back();
        banrye_read(elements.back());
    }
}

#define main banrye_main
#include "banrye_source.cpp"
#undef main

// "signed", because learners define "int" as "long long".
signed main() {
    long long banrye_answer = 0;
#include "banrye_driver.inc"
    return banrye_report(banrye_answer);
}
