#include "ui/state/hub/problem.h"
#include "ui/state/messages/wording.h"

#include <QLocale>

namespace miradas {

Message wording(HubProblem problem, const QStringList& a) {
    switch (problem) {
    case HubProblem::NoSuchFolder:
        return {QObject::tr("There is no folder “%1”. Choose the one that holds the model's config.json.")
                    .arg(a[0])};
    case HubProblem::BadName:
        return {QObject::tr("“%1” is not a model name. Names look like openai-community/gpt2.").arg(a[0])};
    case HubProblem::NotDownloaded:
        return {QObject::tr("“%1” is neither a folder nor a downloaded model. Look it up in the catalogue "
                            "(miradas models list), or get it with: miradas models get %1")
                    .arg(a[0])};
    case HubProblem::NothingToDelete:
        return {QObject::tr("No model called “%1” has been downloaded.").arg(a[0])};
    case HubProblem::NoSuchModel:
        return {QObject::tr(
                    "The Hub has no public model “%1”. Check the spelling; if it is private, set HF_TOKEN.")
                    .arg(a[0])};
    case HubProblem::Gated:
        return {QObject::tr("“%1” is a gated model. Accept its terms on its Hub page and set HF_TOKEN to "
                            "your access token.")
                    .arg(a[0])};
    case HubProblem::Forbidden:
        return {
            QObject::tr(
                "The server denies access to “%1”. Check the spelling, and that your HF_TOKEN may read it.")
                .arg(a[0])};
    case HubProblem::BadToken:
        return {QObject::tr("The Hub did not accept your access token. Check the model's name, then renew or "
                            "remove HF_TOKEN or the saved token.")};
    case HubProblem::MissingFile:
        return {QObject::tr("“%1” has no %2, which Miradas needs. Choose another model.").arg(a[0], a[1])};
    case HubProblem::PickleOnly:
        return {QObject::tr("“%1” has only pickled weights (pytorch_model.bin), which can run code when "
                            "opened. Choose a model with safetensors.")
                    .arg(a[0])};
    case HubProblem::BadFile:
        return {QObject::tr("The file %2 of “%1” is damaged or too large. Choose another model.")
                    .arg(a[0], a[1])};
    case HubProblem::OldBrowser:
        return {QObject::tr("This browser cannot download models. Open one from a folder, or use a newer "
                            "browser or the desktop program.")};
    case HubProblem::Offline:
        return {
            QObject::tr(
                "“%1” cannot be downloaded in offline mode. Unset HF_HUB_OFFLINE and TRANSFORMERS_OFFLINE.")
                .arg(a[0]),
            false};
    case HubProblem::BadEndpoint:
        return {QObject::tr("HF_ENDPOINT must be an address that starts with https:// or http://.")};
    case HubProblem::BadCertificates:
        return {QObject::tr("%1 names “%2”, which holds no certificate in PEM form.").arg(a[0], a[1])};
    case HubProblem::NoNetwork:
        return {
            QObject::tr("Cannot reach %1 (%2). Check the connection and the proxy settings.").arg(a[0], a[1]),
            false};
    case HubProblem::Interrupted:
        return {QObject::tr("The connection was lost while downloading %1. Try again to resume from there.")
                    .arg(a[0]),
                false};
    case HubProblem::RateLimited:
        return {QObject::tr(
                    "%1 is limiting requests from this network. Try again in a few minutes, or set HF_TOKEN.")
                    .arg(a[0]),
                false};
    case HubProblem::ServerFault:
        return {QObject::tr("%1 answered with HTTP error %2. Try again later.").arg(a[0], a[1]), false};
    case HubProblem::BadAnswer:
        return {QObject::tr("%1 did not answer as a model hub when asked for %2. Check HF_ENDPOINT, and "
                            "whether this network needs you to sign in.")
                    .arg(a[0], a[1]),
                false};
    case HubProblem::WrongHash:
        return {QObject::tr("%1 arrived damaged (its hash does not match) and was discarded. Try again.")
                    .arg(a[0]),
                false};
    case HubProblem::DiskFull:
        return {QObject::tr("The disk of “%1” has no room for another %2. Free some space, or set HF_HOME to "
                            "another disk.")
                    .arg(a[0], QLocale().formattedDataSize(a[1].toLongLong(), 1, QLocale::DataSizeSIFormat)),
                false};
    case HubProblem::CannotWrite:
        return {QObject::tr("Cannot write “%1” (%2). Set HF_HOME to a folder that you can write to.")
                    .arg(a[0], a[1]),
                false};
    }
    return {};
}

} // namespace miradas
