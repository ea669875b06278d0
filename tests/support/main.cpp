// The main() of every test program that does not bring its own.
#include "support/suite.h"

int main(int argc, char** argv) {
    return cwh::test::runSuites(argc, argv, [](int& count, char** words) {
        return std::make_unique<QCoreApplication>(count, words);
    });
}
