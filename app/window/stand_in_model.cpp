#include "app/window/stand_in_model.h"

#include "widgets/dialogs/prompts.h"

#include <QFileInfo>

namespace bestiary {

StandInModel::StandInModel() {
    m_settle.setSingleShot(true);
    m_settle.setInterval(150);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, [this] {
        if (!m_current)
            return;
        m_model = loadModelFile(m_current->file);
        watchFiles();
        emit reloaded();
    });
}

void StandInModel::set(const std::optional<StandIn> &standIn, QWidget *progressParent) {
    if (standIn && m_current && standIn->file == m_current->file) {
        m_current = standIn;
        return;
    }
    Result<ModelFile> model;
    if (standIn)
        prompts::runInBackground(progressParent, tr("Reading the model…"),
                                 [&](Progress &) { model = loadModelFile(standIn->file); });
    m_current = standIn;
    m_model = model;
    watchFiles();
}

void StandInModel::watchFiles() {
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    for (const QString &file : m_model ? m_model->filesRead : QStringList{m_current->file}) {
        if (QFileInfo::exists(file))
            m_watcher.addPath(file);
    }
}

Result<Figure> StandInModel::replacing(const Figure &own) const {
    if (!m_model)
        return m_model.failure();
    Figure figure = m_model->figure;
    figure.placement = own.placement;
    figure.placement.rotate(float(m_current->turn), 0, 1, 0);
    figure.placement.scale(float(m_current->blocksPerUnit));
    return figure;
}

} // namespace bestiary
