// endless_editor FILE typing|saving: edits a puzzle until it is killed, printing the number of each finished
// edit to standard output. If the test dies first, the closed pipe ends it.
#include "model/autosaver.h"
#include "stamped_puzzle.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv) {
    using namespace std::chrono_literals;
    const QCoreApplication application(argc, argv);
    const QString file = QCoreApplication::arguments().value(1);
    const bool saving = QCoreApplication::arguments().value(2) == "saving";

    cwh::Document document;
    cwh::Autosaver autosaver(document);
    document.open(cwh::OpenedFile::read(file));
    int edits = 0;
    QTimer keys;
    keys.callOnTimeout([&] {
        ++edits;
        document.edit("Edit", [&](cwh::Puzzle& puzzle) { puzzle = cwh::test::puzzleOfEdit(edits); });
        if (saving) {
            autosaver.flush();
            document.save(file, *document.format());
        }
        std::cout << edits << '\n' << std::flush;
    });
    keys.start(saving ? 0ms : 100ms);
    return QCoreApplication::exec();
}
