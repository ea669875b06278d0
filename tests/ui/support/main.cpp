#include "support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    return cwh::test::runSuites(argc, argv,
                                [](int& count, char** words) -> std::unique_ptr<QCoreApplication> {
                                    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
                                    return std::make_unique<QApplication>(count, words);
                                });
}
