#include "services/library_service.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QSet>

#include <algorithm>

namespace cwh {
namespace {

Library::ProgressHandler progressOf(const JobContext& context) {
    return [&context](double fraction) { context.reportProgress(fraction); };
}

/// Each removal reads the whole index, so files that make up all of a folder go at once.
QStringList byWholeFolders(const QStringList& paths, const std::vector<LibraryItem>& items) {
    const auto folderOf = [](const QString& path) {
        return path.left(std::max<qsizetype>(0, path.lastIndexOf('/')));
    };
    const QSet<QString> leaving(paths.begin(), paths.end());
    QSet<QString> stillUsed{QString()};
    for (const LibraryItem& item : items)
        if (!leaving.contains(item.path))
            for (QString folder = folderOf(item.path); !stillUsed.contains(folder); folder = folderOf(folder))
                stillUsed.insert(folder);
    QStringList places;
    for (const QString& path : paths)
        places << (stillUsed.contains(folderOf(path)) ? path : folderOf(path));
    places.removeDuplicates();
    return places;
}

} // namespace

LibraryService::LibraryService(JobRunner& jobs)
    : adding_(jobs, tr("Adding to the library")), removing_(jobs, tr("Removing from the library")),
      repairing_(jobs, tr("Rebuilding the library")), quiet_(jobs) {
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            check();
    });
    check();
}

void LibraryService::add(const QStringList& paths) {
    enqueue({Kind::Add, [paths](Library& library, const JobContext& context, Outcome& outcome) {
                 outcome.report = library.add(paths, context.stopToken(), progressOf(context));
             }});
}

void LibraryService::join(const QString& path) {
    enqueue({Kind::Join, [path](Library& library, const JobContext& context, Outcome& outcome) {
                 outcome.report = library.add({path}, context.stopToken());
             }});
}

void LibraryService::remove(const QStringList& paths) {
    enqueue({Kind::Remove, [paths](Library& library, const JobContext& context, Outcome& outcome) {
                 const QStringList places = byWholeFolders(paths, library.items());
                 const std::stop_token stop = context.stopToken();
                 for (int index = 0; index < places.size() && !stop.stop_requested(); ++index) {
                     context.reportProgress(index / static_cast<double>(places.size()));
                     if (library.remove(places[index], stop) > 0)
                         outcome.changedItems = true;
                 }
             }});
}

void LibraryService::relocate(const QString& from, const QString& to) {
    enqueue({Kind::Add, [from, to](Library& library, const JobContext& context, Outcome& outcome) {
                 outcome.report = library.add({to}, context.stopToken(), progressOf(context));
                 // A file that was edited as well is not recognised, and its old row is still there.
                 if (outcome.report.skipped.empty() && !outcome.report.stopped && !QFileInfo::exists(from))
                     outcome.changedItems = library.remove(from, context.stopToken()) > 0;
             }});
}

void LibraryService::refresh() {
    mayRepair_ = true;
    check();
}

void LibraryService::check() {
    if (!isQueued(Kind::Check))
        enqueue({Kind::Check});
}

void LibraryService::enqueue(Task task) {
    tasks_.push_back(std::move(task));
    if (tasks_.size() == 1)
        startNext();
}

void LibraryService::startNext() {
    if (tasks_.empty())
        return;
    const Kind kind = tasks_.front().kind;
    jobFor(kind).start(
        [this, task = tasks_.front()](const JobContext& context) {
            try {
                return run(task, context);
            } catch (const ProgressSetAside& notice) {
                context.post([this, message = QString::fromUtf8(notice.what())] { emit warned(message); });
                return run(task, context);
            }
        },
        [this, kind](const Outcome& outcome) { finish(kind, outcome); },
        [this, kind](const QString& message) {
            tasks_.pop_front();
            startNext();
            // Nobody asked for a check, and the view says why it cannot list the library.
            if (kind != Kind::Check)
                emit warned(tr("The library could not be changed: %1").arg(message));
        });
}

Job& LibraryService::jobFor(Kind kind) {
    switch (kind) {
    case Kind::Add: return adding_;
    case Kind::Remove: return removing_;
    case Kind::Repair: return repairing_;
    default: return quiet_;
    }
}

LibraryService::Outcome LibraryService::run(const Task& task, const JobContext& context) {
    Outcome outcome;
    if (!task.work && !Library::exists())
        return outcome;
    Library library;
    if (task.work)
        task.work(library, context, outcome);
    outcome.shelves = library.shelves();
    outcome.needsRepair = !context.stopToken().stop_requested() && library.needsRepair();
    return outcome;
}

void LibraryService::finish(Kind kind, const Outcome& outcome) {
    const AddReport& report = outcome.report;
    const bool hasOtherClues = shelves_ && *shelves_ != outcome.shelves;
    shelves_ = outcome.shelves;
    tasks_.pop_front();
    const bool droppedAdds =
        report.stopped && std::erase_if(tasks_, [](const Task& task) { return task.kind == Kind::Add; }) > 0;
    if (kind == Kind::Repair && !report.stopped)
        mayRepair_ = !outcome.needsRepair;
    if (outcome.needsRepair && !isQueued(Kind::Repair) && std::exchange(mayRepair_, false))
        tasks_.push_front({Kind::Repair, [](Library& library, const JobContext& context, Outcome& repaired) {
                               repaired.report = library.repair(context.stopToken(), progressOf(context));
                               repaired.changedItems = true;
                           }});
    startNext();
    if (hasOtherClues || outcome.changedItems || report.puzzles + report.collections + report.moved > 0)
        emit changed();
    if (kind == Kind::Add)
        emit added(report);
    else if (droppedAdds)
        emit added({.stopped = true});
}

bool LibraryService::isQueued(Kind kind) const {
    return std::ranges::any_of(tasks_, [kind](const Task& task) { return task.kind == kind; });
}

} // namespace cwh
