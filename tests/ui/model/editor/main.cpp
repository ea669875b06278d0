// endless_editor FILE typing|saving: edits a puzzle until it is killed, and prints the moment of each edit.
#include "model/autosaver.h"
#include "stamped_puzzle.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <iostream>

int main(int argc, char** argv) {
    using namespace std::chrono_literals;
    const QCoreApplication application(argc, argv);
    const QString file = QCoreApplication::arguments().value(1);
    const bool saving = QCoreApplication::arguments().value(2) == "saving";

    cwh::Document document;
    cwh::Autosaver autosaver(document);
    document.open(cwh::OpenedFile::read(file));
    QElapsedTimer clock;
    clock.start();
    QTimer keys;
    keys.callOnTimeout([&] {
        const auto moment = static_cast<int>(clock.elapsed());
        document.edit("Edit", [&](cwh::Puzzle& puzzle) { puzzle = cwh::test::puzzleOfMoment(moment); });
        std::cout << moment << '\n' << std::flush;
        if (saving) {
            autosaver.flush();
            document.save(file, *document.format());
        }
    });
    keys.start(saving ? 0ms : 100ms);
    QTimer::singleShot(1min, &QCoreApplication::quit); // In case the test itself has died.
    return QCoreApplication::exec();
}
