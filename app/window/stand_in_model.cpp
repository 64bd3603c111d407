#include "app/window/stand_in_model.h"

#include "app/window/disk_watcher.h"

namespace bestiary {

StandInModel::StandInModel(DiskWatcher &disk)
    : m_disk(disk), m_reading([this](const Result<ModelFile> &model) {
          m_model = model;
          follow();
          emit loaded();
      }) {
    connect(&disk, &DiskWatcher::fileChanged, this, [this](const QString &file) {
        if (filesRead().contains(file))
            read();
    });
}

void StandInModel::set(const std::optional<StandIn> &standIn) {
    const bool isSameFile = standIn && m_current && standIn->file == m_current->file;
    m_current = standIn;
    if (isSameFile)
        return;
    m_model = {};
    follow();
    read();
}

void StandInModel::set(const StandIn &standIn, const Result<ModelFile> &model) {
    m_reading.cancel();
    m_current = standIn;
    m_model = model;
    follow();
}

void StandInModel::read() {
    m_reading.cancel();
    if (m_current)
        m_reading.ask([file = m_current->file] { return loadModelFile(file); });
}

void StandInModel::follow() {
    m_disk.follow(this, filesRead());
}

QStringList StandInModel::filesRead() const {
    if (!m_current)
        return {};
    return m_model ? m_model->filesRead : QStringList{m_current->file};
}

std::optional<Result<Figure>> StandInModel::figure() const {
    if (!m_current)
        return std::nullopt;
    if (!m_model)
        return Result<Figure>(m_model.failure());
    Figure figure = m_model->figure;
    figure.placement = {};
    figure.placement.rotate(float(m_current->turn), 0, 1, 0);
    figure.placement.scale(float(m_current->blocksPerUnit));
    return Result<Figure>(figure);
}

} // namespace bestiary
