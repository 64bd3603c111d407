#pragma once

#include "core/operations/build_scene.h"
#include "core/operations/settings.h"
#include "widgets/controls/eager_query.h"

#include <QObject>

namespace bestiary {

class DiskWatcher;

/// The model that the author loaded to look at against the open creature. It reloads when it is saved.
class StandInModel : public QObject {
    Q_OBJECT
public:
    explicit StandInModel(DiskWatcher &disk);

    const std::optional<StandIn> &current() const { return m_current; }
    /// Reads the file on a worker, unless only scale or facing differ. loaded() follows.
    void set(const std::optional<StandIn> &standIn);
    /// With its file already read.
    void set(const StandIn &standIn, const Result<ModelFile> &model);
    bool isLoading() const { return m_reading.isBusy(); }
    void wait() { m_reading.wait(); }
    /// Turned and scaled as the author chose. Nothing while there is no stand-in.
    std::optional<Result<Figure>> figure() const;

signals:
    void loaded();

private:
    void read();
    void follow();
    QStringList filesRead() const;

    DiskWatcher &m_disk;
    std::optional<StandIn> m_current;
    Result<ModelFile> m_model;
    EagerQuery<Result<ModelFile>> m_reading;
};

} // namespace bestiary
